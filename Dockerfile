# This image has the C compiler, make and perl that the build needs.
FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && mkdir /data

# The binary needs only the C library and the CA certificates in /etc/ssl/certs. This image has both.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /src/target/release/custodian /usr/local/bin/custodian
COPY --from=build --chown=nonroot:nonroot /data /data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/custodian"]
