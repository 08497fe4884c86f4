"""The addresses of the account pages."""

from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy

from accounts import forms, views

_change_password = auth.PasswordChangeView.as_view(
    form_class=forms.ChangePasswordForm,
    template_name="accounts/password.html",
    success_url=reverse_lazy("accounts:password_changed"),
)
_password_changed = auth.PasswordChangeDoneView.as_view(
    template_name="accounts/password_changed.html"
)

app_name = "accounts"
urlpatterns = [
    path("first/<slug:token>/", views.first, name="first"),
    path("invited/<slug:token>/", views.invited, name="invited"),
    path("new/", views.sign_up, name="sign_up"),
    path("login/", views.SignIn.as_view(), name="login"),
    path("logout/", views.sign_out, name="logout"),
    path("password/", _change_password, name="password"),
    path("password/changed/", _password_changed, name="password_changed"),
    path("forgotten/", views.forgotten, name="forgotten"),
    path("reset/<uidb64>/<token>/", views.ChooseNewPassword.as_view(), name="reset"),
]
