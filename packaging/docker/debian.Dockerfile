# benchseg in an official PHP image that is based on Debian: cli, fpm or apache. From the root of the source:
#   docker build -f packaging/docker/debian.Dockerfile --build-arg PHP=8.4-cli .
ARG PHP=8.4-cli
FROM php:${PHP}

RUN apt-get update \
    && apt-get install -y --no-install-recommends git libgumbo-dev liburiparser-dev libyajl-dev \
        pkg-config valgrind zlib1g-dev \
    && rm -rf /var/lib/apt/lists/*

COPY . /usr/src/benchseg
RUN cd /usr/src/benchseg && phpize && ./configure && make -j"$(nproc)" && make install && rm -rf /usr/src/benchseg

# Git refuses a repository of another user, which a mounted project often is. Git 2.46 or later takes the second entry,
# for submodules.
RUN git config --system --add safe.directory /app && git config --system --add safe.directory '/app/*'
