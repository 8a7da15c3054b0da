# Bullheads with automatic HTTPS. Put DOMAIN=cards.example.org in a file called .env, and run
# `docker compose up --detach --build`. See docs/hosting.md.
name: bullheads

services:
  bullheads:
    build: .
    command: ["--public-url", "https://${DOMAIN:?Set DOMAIN in the file .env}/"]
    environment:
      BULLHEADS_HOST_PASSWORD: ${BULLHEADS_HOST_PASSWORD:-}
      # Safe only while this service publishes no port: visitors must come through Caddy, which names their address.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in the file .env}
    # IPv4 only: Docker would pass IPv6 visitors on under one address, and they would all share its limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  games:
  certificates:
