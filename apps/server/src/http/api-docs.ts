import { API_BASE } from '@drydock/contracts'
import { buildOpenApi } from '@drydock/contracts/openapi'
import swagger, { type StaticDocumentSpec } from '@fastify/swagger'
import swaggerUi from '@fastify/swagger-ui'
import type { FastifyInstance } from 'fastify'
import { VERSION } from '../platform/version.ts'

export async function addApiDocs(app: FastifyInstance) {
  const document = buildOpenApi(VERSION)
  app.get(`${API_BASE}/openapi.json`, async () => document)
  await app.register(swagger, {
    mode: 'static',
    specification: { document: document as StaticDocumentSpec['document'] },
  })
  await app.register(swaggerUi, {
    routePrefix: `${API_BASE}/docs`,
    theme: { title: 'Drydock API' },
    uiConfig: { layout: 'BaseLayout', validatorUrl: null },
  })
}
