"""The weights arrive whole or not at all, whatever the network does."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from media.tracing.model import weights
from media.tracing.model.faults import NoModel

WHOLE = bytes(range(256)) * 12_000


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.starts.append(start)
        fault = hub.faults.pop(0) if hub.faults else None
        if fault in ("ignores ranges", "login page", "page of no length"):
            start = 0
        body = {"login page": b"<p>Sign in", "flipped": WHOLE[::-1]}.get(fault, WHOLE[start:])
        self.send_response(403 if fault == "blocked" else 206 if start else 200)
        if fault == "page of no length":
            self.send_header("Content-Type", "text/html")
        else:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        try:
            self.wfile.write(body[:1_000_000] if fault == "cut off" else body)
        except ConnectionError:
            return

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.MODEL_DIR = tmp_path, ""
    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.starts, server.faults = [], []
        address = f"http://127.0.0.1:{server.server_port}/model.safetensors"
        source = weights.PublishedWeights(address, len(WHOLE), hashlib.sha256(WHOLE).hexdigest())
        monkeypatch.setattr(weights, "published", lambda: source)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def fetched(report=lambda share: None, patience=60):
    return (weights.folder_with_weights(report, patience) / "model.safetensors").read_bytes()


def fault(**how):
    with pytest.raises(NoModel) as raised:
        fetched(**how)
    return raised.value.message.code


def test_they_are_downloaded_once_and_with_progress(hub):
    shares = []
    assert fetched(shares.append) == WHOLE
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1
    assert fetched() == WHOLE
    assert hub.starts == [0]


@pytest.mark.parametrize(
    ("faults", "codes", "starts"),
    [
        (["cut off"], ["model_offline"], [0, 1_000_000]),
        (["cut off", "ignores ranges"], ["model_offline"], [0, 1_000_000]),
        (["cut off", "login page"], ["model_offline", "model_broken"], [0, 1_000_000, 1_000_000]),
        (["cut off", "page of no length"], ["model_offline", "model_broken"], [0, 10**6, 10**6]),
        (["flipped"], ["model_broken"], [0, 0]),
        (["blocked"], ["model_offline"], [0, 0]),
    ],
)
def test_after_a_fault_the_next_try_succeeds(hub, tmp_path, faults, codes, starts):
    hub.faults = list(faults)
    assert [fault() for _ in codes] == codes
    assert not (tmp_path / "model/model.safetensors").exists()
    assert fetched() == WHOLE
    assert hub.starts == starts


def test_a_download_that_outlasts_a_job_goes_on_in_the_next(hub):
    assert fault(patience=0) == "model_downloading"
    assert fetched() == WHOLE
    assert hub.starts[1] > 0


def test_several_at_once_download_them_once(hub):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: fetched() == WHOLE, range(3))) == [True] * 3
    assert hub.starts == [0]


def test_a_file_that_was_damaged_later_is_fetched_again(hub, tmp_path):
    fetched()
    (tmp_path / "model/model.safetensors").write_bytes(WHOLE[::-1])
    assert fetched() == WHOLE


def test_a_data_folder_that_cannot_take_them_is_named_as_the_cause(hub, tmp_path):
    (tmp_path / "model").write_text("in the way")
    assert fault() == "model_no_room"


def test_the_operators_folder_is_checked_and_never_downloaded_to(hub, settings, tmp_path):
    settings.MODEL_DIR = str(tmp_path)
    assert fault() == "model_folder"
    (tmp_path / "model.safetensors").write_bytes(WHOLE[:-1])
    assert fault() == "model_folder"
    (tmp_path / "model.safetensors").write_bytes(WHOLE)
    assert fetched() == WHOLE
    assert hub.starts == []


def test_the_command_says_how_far_it_is_and_why_it_failed(hub, capsys):
    hub.faults = ["cut off"]
    with pytest.raises(CommandError, match="Check the internet connection"):
        call_command("fetchmodel")
    call_command("fetchmodel")
    assert "100%" in capsys.readouterr().err


def test_a_mirror_whose_address_is_none_counts_as_offline(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.MODEL_DIR = tmp_path, ""
    monkeypatch.setenv("HF_ENDPOINT", "no-scheme")
    assert fault() == "model_offline"
