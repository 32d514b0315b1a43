// Prisma's schema engine in its WebAssembly build, which needs no download.
import { readFileSync } from 'node:fs'
import { PrismaPg } from '@prisma/adapter-pg'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'

async function loadEngine() {
  const module = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg')
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', module))
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings })
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: (message) => console.error(message) }
  bindings.__wbg_set_wasm(instance.exports)
  instance.exports.__wbindgen_start()
}

/** The adapter rejects the catalog types "char" and name, so they are reported as text. */
const TEXT_TYPE_OF = { 18: 25, 19: 25, 1002: 1009, 1003: 1009 }

function adaptCatalogReplies(pool) {
  const query = pool.query.bind(pool)
  pool.query = async (...args) => {
    const result = await query(...args)
    for (const field of result.fields ?? [])
      field.dataTypeID = TEXT_TYPE_OF[field.dataTypeID] ?? field.dataTypeID
    // The engine panics on CHECK and NOT NULL constraint rows, none of which it compares.
    if (result.fields?.some(({ name }) => name === 'constraint_definition')) result.rows = []
    return result
  }
}

/** The SQL that takes the pool's database to the schema, or undefined if they match. */
export async function diffSchema(pool, files) {
  await loadEngine()
  adaptCatalogReplies(pool)
  const engine = await bindings.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
  )
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  })
  return exitCode === 0 ? undefined : stdout
}
