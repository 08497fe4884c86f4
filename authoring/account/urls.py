"""The addresses of her account page, and of the operator's."""

from django.urls import path

from authoring.account import editor_views, site_views, views

app_name = "account"
urlpatterns = [
    path("account/", views.page, name="page"),
    path("account/download", views.download, name="download"),
    path("account/delete/", views.delete, name="delete"),
    path("site/", site_views.page, name="site"),
    path("site/policy", site_views.set_policy, name="policy"),
    path("site/invite", site_views.invite, name="invite"),
    path("site/invitations/<int:invitation_id>/revoke", site_views.revoke, name="revoke"),
    path("site/editors/<int:editor_id>/", editor_views.page, name="editor"),
]
