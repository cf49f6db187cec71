# docs/hosting.md says how to use this. tests/hosting/ replays it, and knows only the instructions used here.
FROM python:3.11-slim
WORKDIR /app
COPY . source
RUN apt-get update -qq && xargs -a source/packages.txt apt-get install -y -qq && rm -r /var/lib/apt/lists/*
RUN python3 -m venv env \
    && (cd source && ../env/bin/pip install --quiet --no-cache-dir --requirement requirements.txt) \
    && install -d -m 1777 home
ENV PATH=/app/env/bin:$PATH HOME=/app/home NUMBA_CACHE_DIR=/app/home/kernels
USER 10001:10001
RUN fleetfinder compile
EXPOSE 8501
ENTRYPOINT ["fleetfinder", "app", "--listen", "0.0.0.0", "--port", "8501"]
