FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build

FROM node:24-bookworm-slim AS dependencies
WORKDIR /app
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
COPY scripts/pnpmfile.cjs scripts/
COPY apps/server/package.json apps/server/
RUN npx --yes "$(node -p "require('./package.json').packageManager")" \
    install --frozen-lockfile --prod --ignore-scripts --filter @drydock/server

FROM node:24-bookworm-slim
WORKDIR /app
# LibreOffice prints reports as PDF. The fonts stand in for Calibri, Arial and Courier New.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libreoffice-writer fonts-crosextra-carlito fonts-liberation \
    && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
COPY --from=dependencies /app ./
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build /app/apps/server/dist apps/server/dist
COPY --from=build /app/apps/web/dist apps/web/dist
COPY languages languages
COPY LICENSE ./
# Copied files keep the modes of the checkout, which under a strict umask only their owner reads.
RUN find . ! -perm -o=r -exec chmod a+rX {} + \
    && mkdir -m 700 /data && chown node:node /data \
    && printf '#!/bin/sh\nexec node %s /app/apps/server/dist/main.js "$@"\n' \
        "$(node -p "require('./package.json').config.nodeFlags")" > /usr/local/bin/drydock \
    && chmod 755 /usr/local/bin/drydock
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/service/health/`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["drydock"]
CMD ["serve"]
