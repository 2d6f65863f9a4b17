FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt "/src[postgres]" \
    && rm -r /src \
    && useradd --system blightwood \
    && install -d -o blightwood -m 700 /data \
    && ln -s /data /var/lib/blightwood

USER blightwood
WORKDIR /data
VOLUME /data
# The default database is then /data/blightwood.db. A BLIGHTWOOD_DB set here would override .env.
ENV XDG_DATA_HOME=/var/lib

ENTRYPOINT ["blightwood"]
CMD ["run"]
