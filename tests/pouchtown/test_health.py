from django.db import OperationalError, connection


def test_health_follows_the_database(client, db):
    def away(*query):
        raise OperationalError

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(away):
        assert client.get("/healthz").status_code == 503
