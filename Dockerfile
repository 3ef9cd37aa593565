FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && mkdir /data

# The binary holds its font, migrations and root certificates, and needs only the C library.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /src/target/release/custodian /usr/local/bin/custodian
COPY --from=build --chown=nonroot:nonroot /data /data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/custodian"]
