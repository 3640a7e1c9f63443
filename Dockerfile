FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock build.rs ./
COPY assets assets
COPY migrations migrations
COPY src src
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 mecatol && install -d -o mecatol -g mecatol /data
COPY --from=build /source/target/release/mecatol /usr/local/bin/mecatol
COPY LICENSE assets/fonts/OFL.txt /usr/share/doc/mecatol/
USER mecatol
# The database, mecatol.db, is created in the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["mecatol"]
CMD ["run"]
