# compose.yaml pins the image.
ARG PYTHON_IMAGE
FROM ${PYTHON_IMAGE} AS build
RUN python -m venv /opt/sowa
COPY app/requirements.txt /src/
RUN /opt/sowa/bin/pip install --no-cache-dir --no-deps --only-binary :all: -r /src/requirements.txt
COPY pyproject.toml LICENSE /src/
COPY app/sowa /src/app/sowa
RUN /opt/sowa/bin/pip install --no-cache-dir --no-deps /src \
    && /opt/sowa/bin/pip uninstall --yes pip setuptools

FROM ${PYTHON_IMAGE}
COPY --from=build /opt/sowa /opt/sowa
# A new named volume takes its owner from this folder.
RUN mkdir /data && chown 10001:10001 /data
ENV PATH=/opt/sowa/bin:$PATH HOME=/tmp \
    SOWA_DATA_DIR=/data SOWA_SEARXNG_SETTINGS=/etc/searxng/settings.yml SOWA_IN_CONTAINER=1 \
    SOWA_MODEL_CACHE=/model-cache
USER 10001:10001
EXPOSE 7692
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:7692/healthz')"]
CMD ["sowa", "serve"]
