# One image for every service and worker. docs/kubernetes.md says how to build and run it.

# Any glibc image whose `python3` is 3.11 or later and has `venv`.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
# For mirrors. They do not reach the final image.
ARG PIP_INDEX_URL
ARG NPM_CONFIG_REGISTRY
ARG KERMESSE_CONDA_CHANNEL
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source

COPY pyproject.toml requirements.txt ./
COPY tools/__init__.py tools/locked.py tools/stamps.py tools/
RUN python3 -m venv /opt/build \
 && python3 -m venv --without-pip /opt/kermesse \
 && python3 -m tools.locked build > /tmp/build.txt \
 && python3 -m tools.locked run > /tmp/run.txt \
 && /opt/build/bin/pip install --quiet --no-compile --require-hashes -r /tmp/build.txt \
 && /opt/build/bin/pip --python /opt/kermesse/bin/python \
        install --quiet --no-compile --require-hashes -r /tmp/run.txt

# The wheel's build hook runs protoc, fetches Node.js and builds the web client.
COPY . .
RUN /opt/build/bin/python -m hatchling build --target wheel \
 && /opt/build/bin/pip --python /opt/kermesse/bin/python \
        install --quiet --no-compile --no-index dist/*.whl

FROM ${BASE}
# Numba's code is keyed by the CPU. Built for a generic one, it is found on any node.
ENV PATH=/opt/kermesse/bin:$PATH \
    HOME=/tmp \
    PYTHONUNBUFFERED=1 \
    NUMBA_CPU_NAME=generic \
    NUMBA_CACHE_LOCATOR_CLASSES=kermesse_core.compiling.ReadOnlyCache \
    KERMESSE_HOST=0.0.0.0 \
    KERMESSE_HTTP_HOST=0.0.0.0
COPY --from=build /opt/kermesse /opt/kermesse
# The standard library too, whose bytecode Python's own images leave out. Unchecked bytecode
# stays valid when a builder or a registry changes the files' times.
RUN --mount=type=bind,from=build,source=/source/tools,target=/mnt \
    python -m compileall -q -f -j 0 --invalidation-mode unchecked-hash -x '/tests?/' \
        /opt/kermesse/lib "$(python -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" \
 && python -P /mnt/warm.py

USER 10001:10001
# HTTP on a gateway, gRPC on a service, and every process's metrics and probes.
EXPOSE 8000 7000 7001
ENTRYPOINT ["kermesse"]
CMD ["--help"]
