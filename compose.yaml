# Two servers and Redis behind one origin, at http://localhost:8080/. See docs/deployment.md.

x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy
  environment:
    STANDOFF_REDIS_URL: redis://redis:6379
    STANDOFF_TRUST_PROXY: "1"
    STANDOFF_PUBLIC_URL: ${STANDOFF_PUBLIC_URL:-}

services:
  nginx:
    image: nginx:1-alpine
    restart: unless-stopped
    depends_on: [one, two]
    ports: ["8080:80"]
    volumes: ["./deploy/cluster/nginx.conf:/etc/nginx/conf.d/default.conf:ro"]

  one:
    <<: *server
    command: --name one

  two:
    <<: *server
    command: --name two

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server /etc/redis/redis.conf
    volumes: ["./deploy/cluster/redis.conf:/etc/redis/redis.conf:ro", "redis:/data"]
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 1s
      retries: 60

volumes:
  redis:
