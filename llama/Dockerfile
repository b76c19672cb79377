# compose.yaml and its overrides pin the image.
ARG LLAMA_IMAGE
FROM ${LLAMA_IMAGE}

# A new named volume takes its owner from this folder.
RUN mkdir /cache && chown 10001:10001 /cache
COPY --chown=10001:10001 start.sh /start.sh

ENV HOME=/tmp LLAMA_CACHE=/cache LLAMA_ARG_HOST=0.0.0.0 LLAMA_ARG_PORT=8080
USER 10001:10001
# The start period covers the first download.
HEALTHCHECK --interval=10s --timeout=5s --start-period=2h \
    CMD ["curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:8080/health"]
ENTRYPOINT ["sh", "/start.sh", "/app/llama-server"]
