FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
 && npm install --global --prefix /opt/standoff /tmp/standoff-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/standoff /opt/standoff
RUN install --directory --owner node --group node /data
ENV PATH=/opt/standoff/bin:$PATH NODE_ENV=production STANDOFF_DATA_DIR=/data
USER node
EXPOSE 2567
HEALTHCHECK --interval=5s --start-period=30s CMD ["node", "--eval", \
  "fetch(`http://127.0.0.1:${process.env.STANDOFF_PORT || process.env.PORT || 2567}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["standoff"]
