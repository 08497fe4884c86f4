"""What a middleware of any layer hands a request on to."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

NextView = Callable[[HttpRequest], HttpResponse]
