# Build from the repository's root: docker build -f docker/Dockerfile -t npuemu .
# Any base with Python 3.11 or later, its venv module and glibc will do.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
RUN python3 -m venv /opt/npuemu
WORKDIR /source
# The dependencies get a layer of their own, which a change to the source leaves cached.
COPY pyproject.toml .
RUN python3 -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
    | /opt/npuemu/bin/pip install --no-cache-dir --requirement /dev/stdin
COPY LICENSE README.md ./
COPY common common
COPY client client
COPY server server
RUN /opt/npuemu/bin/pip install --no-cache-dir --no-deps . \
    && /opt/npuemu/bin/npuemu precompile /opt/npuemu/kernels

FROM ${BASE_IMAGE}
COPY --from=build /opt/npuemu /opt/npuemu
ENV PATH=/opt/npuemu/bin:$PATH \
    NPUEMU_LISTEN=0.0.0.0:50051 \
    NPUEMU_HEALTH_LISTEN=0.0.0.0:50052 \
    NPUEMU_PRECOMPILED=/opt/npuemu/kernels \
    NPUEMU_CACHE_DIR=/tmp/npuemu \
    NPUEMU_LOG_FORMAT=json \
    NPUEMU_GRACE_SECONDS=8
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
EXPOSE 50051
HEALTHCHECK --interval=15s --timeout=10s --start-period=15s \
    CMD npuemu health --address "127.0.0.1:${NPUEMU_HEALTH_LISTEN##*:}"
ENTRYPOINT ["npuemu"]
CMD ["serve"]
