# One image for the web processes, the workers and beat: docs/reference/hosting.md.
FROM python:3.13-slim-bookworm

ENV PYTHONUNBUFFERED=1 POUCHTOWN_DATA_DIR=/data
WORKDIR /app

# With MODEL=yes, photos are traced with the help of a model.
ARG MODEL=no
COPY requirements requirements
COPY scripts/environment.sh scripts/
RUN export PIP_NO_CACHE_DIR=1 PIP_ONLY_BINARY=:all: && case "$MODEL" in \
      no) pip install -r requirements/run.txt ;; \
      yes) . scripts/environment.sh && install_model python ;; \
      *) echo "MODEL must be yes or no." >&2; exit 1 ;; \
    esac

COPY . source
RUN pip install --no-cache-dir --no-deps ./source \
    && rm -r source \
    && useradd --uid 1000 --create-home pouchtown \
    && install -d -o pouchtown -g pouchtown -m 700 /data

USER 1000
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
  CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["pouchtown", "serve", "--host", "0.0.0.0"]
