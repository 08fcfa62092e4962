# benchseg in an official PHP image that is based on Alpine: cli or fpm. From the root of the source:
#   docker build -f packaging/docker/alpine.Dockerfile --build-arg PHP=8.4-cli-alpine .
ARG PHP=8.4-cli-alpine
FROM php:${PHP}

COPY . /usr/src/benchseg
RUN apk add --no-cache git gumbo-parser liburiparser valgrind yajl \
    && apk add --no-cache --virtual .build $PHPIZE_DEPS gumbo-parser-dev linux-headers pkgconf uriparser-dev \
        valgrind-dev yajl-dev zlib-dev \
    && cd /usr/src/benchseg && phpize && ./configure && make -j"$(nproc)" && make install \
    && rm -rf /usr/src/benchseg && apk del .build

# Git refuses a repository of another user, which a mounted project often is. Git 2.46 or later takes the second entry,
# for submodules.
RUN git config --system --add safe.directory /app && git config --system --add safe.directory '/app/*'
