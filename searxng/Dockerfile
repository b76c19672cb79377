# compose.yaml pins the image.
ARG SEARXNG_IMAGE
FROM ${SEARXNG_IMAGE}

# New files only: nothing of upstream's is replaced.
COPY --chown=977:977 engines/sowa_brave.py engines/sowa_exa.py /usr/local/searxng/searx/engines/
COPY --chown=977:977 sowa_searx/ /opt/sowa/sowa_searx/

ENV PYTHONPATH=/opt/sowa:/usr/local/searxng \
    FORCE_OWNERSHIP=false \
    GRANIAN_HOST=0.0.0.0 \
    GRANIAN_BLOCKING_THREADS=16
USER 977:977
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["/usr/local/searxng/.venv/bin/python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8080/healthz')"]
ENTRYPOINT ["/usr/local/searxng/.venv/bin/python", "-m", "sowa_searx.start", "/etc/searxng/settings.yml", "/usr/local/searxng/entrypoint.sh"]
