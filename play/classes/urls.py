"""The addresses of classes."""

from django.urls import path

from play.classes.views import classes, lesson, printing, starting, waiting

_CLASS = "classes/<uuid:class_id>/"

app_name = "classes"
urlpatterns = [
    path("classes/", classes.classes, name="list"),
    path("classes/play/", starting.start, name="play"),
    path(_CLASS, classes.one_class, name="class"),
    path(f"{_CLASS}delete/", classes.delete, name="delete"),
    path(f"{_CLASS}play/", starting.start, name="start"),
    path(f"{_CLASS}cards/", printing.table_cards, name="cards"),
    path(f"{_CLASS}cards/printed/", printing.printed, name="printed"),
    path(f"{_CLASS}cards/add/", printing.add_table, name="add_table"),
    path(f"{_CLASS}cards/<int:number>/replace/", printing.replace, name="replace_card"),
    path("classes/lessons/<uuid:lesson_id>/", lesson.lesson, name="lesson"),
    path("classes/lessons/<uuid:lesson_id>/control/", lesson.control, name="control"),
    # This one is printed on every table's card.
    path("t/<slug:card>/", waiting.card, name="card"),
    path("between/<slug:token>/", waiting.between, name="between"),
]
