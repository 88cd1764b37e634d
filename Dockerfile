# Run "mvn package" first, and give the container LEGAJO_PUBLIC_URL. See docs/docker.md.
FROM eclipse-temurin:25-jdk

RUN apt-get update \
 && apt-get install -y --no-install-recommends curl tesseract-ocr tesseract-ocr-spa \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --uid 10001 legajo \
 && install -d -o legajo -m 700 /var/lib/legajo /var/lib/legajo/keys

COPY --chmod=755 legajo /opt/legajo/
COPY --chmod=755 server-config/target/legajo /opt/legajo/dist

USER legajo
VOLUME /var/lib/legajo
EXPOSE 8080
HEALTHCHECK --start-period=5m CMD ["curl", "-fsS", "http://127.0.0.1:8080/health/ready"]
ENTRYPOINT ["/opt/legajo/legajo"]
CMD ["serve", "--bind", "0.0.0.0", "--data", "/var/lib/legajo"]
