const MEGABYTE = 1024 * 1024

export const LIMITS = {
  jsonBodyBytes: 2 * MEGABYTE,
  importBytes: 200 * MEGABYTE,
  attachmentBytes: 25 * MEGABYTE,
  unpackedTemplateBytes: 200 * MEGABYTE,
  reportImageBytes: 300 * MEGABYTE,
  reportFindings: 5_000,
  importRecords: 200_000,
  nesting: 100,
  issueName: 512,
  section: 200_000,
  message: 20_000,
  assetField: 2_048,
  listEntry: 2_048,
  tag: 64,
  tags: 100,
  customFields: 50,
  customText: 512,
  bulkIds: 10_000,
  pageSize: 500,
} as const

export const DEFAULT_PAGE_SIZE = 20
