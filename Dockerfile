# Untested: see docs/operating/running-the-site.md. The steps inside it are those that `npm run test:package` runs.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run package
WORKDIR /app
RUN npm install --ignore-scripts --no-audit --prefix /app /source/nikhaar-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN install -d -o node -g node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["nikhaar"]
CMD ["start"]
