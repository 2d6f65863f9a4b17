FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt "/src[postgres]" \
    && rm -r /src \
    && useradd --system blightwood \
    && install -d -o blightwood -m 700 /data

USER blightwood
WORKDIR /data
VOLUME /data
ENV BLIGHTWOOD_DB=/data/blightwood.db

ENTRYPOINT ["blightwood"]
CMD ["run"]
