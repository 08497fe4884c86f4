"""The addresses for a town's pictures and tables. One that ends in `/upload` takes a large body."""

from django.urls import path

from authoring.town.own_pictures import views as pictures
from authoring.town.question_lists import views as questions
from authoring.town.tables import views as tables

app_name = "town_files"
urlpatterns = [
    path("own-pictures/upload", pictures.upload, name="picture_upload"),
    path("own-pictures/news", pictures.news, name="picture_news"),
    path("own-pictures/matches", pictures.matches, name="picture_matches"),
    path("cast-table/preview", tables.preview, name="table_preview"),
    path("question-list/preview", questions.preview, name="questions_preview"),
    path("cast.csv", tables.download, {"ending": "csv"}, name="table_csv"),
    path("cast.xlsx", tables.download, {"ending": "xlsx"}, name="table_xlsx"),
]
