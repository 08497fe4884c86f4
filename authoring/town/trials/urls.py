"""The addresses by which the Rules page sets the bots going."""

app_name = "trials"
urlpatterns = []
