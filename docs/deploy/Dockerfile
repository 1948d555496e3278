# From the top of the repository: docker build -f docs/deploy/Dockerfile -t popline .
FROM golang:1.26 AS build
WORKDIR /source
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w" -o /image/popline ./cmd/server && mkdir /image/data /image/tmp

FROM scratch
# The certificates are for TLS to NATS and to the certificate authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65534:65534 /image /
USER 65534:65534
ENV POPLINE_DATA=/data
VOLUME /data
EXPOSE 8080 80 443
ENTRYPOINT ["/popline"]
