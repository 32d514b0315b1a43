const MEGABYTE = 1024 * 1024

export const LIMITS = {
  jsonBodyBytes: 2 * MEGABYTE,
  importBytes: 200 * MEGABYTE,
  attachmentBytes: 25 * MEGABYTE,
  feedBytes: 1_024 * MEGABYTE,
  /** Of a feed that is one text, or of one record in an archive. */
  feedTextBytes: 100 * MEGABYTE,
  feedEntries: 2_000_000,
  unpackedTemplateBytes: 200 * MEGABYTE,
  reportImageBytes: 300 * MEGABYTE,
  reportTextBytes: 300 * MEGABYTE,
  reportFindings: 5_000,
  reportSections: 100,
  /** Of one project. */
  reportVersions: 500,
  /** As base64, it must fit into one message of a connection. */
  sentVersionBytes: 45 * MEGABYTE,
  documentBytes: 1_000 * MEGABYTE,
  wordMarkupBytes: 200 * MEGABYTE,
  templateElements: 500_000,
  templateLoopTurns: 2_000_000,
  importRecords: 200_000,
  importAssets: 1_000_000,
  /** With what the file says once, such as a rule's text, counted for each finding that has it. */
  importTextBytes: 1_000 * MEGABYTE,
  /** Of one record in a scanner's file. */
  xmlElements: 1_000_000,
  /** Of one record in a scanner's file, or one message of a connection. */
  jsonValues: 5_000_000,
  sheets: 200,
  projectTokens: 100,
  nesting: 100,
  /** Of any object in a request. A Jira site may have thousands of fields. */
  objectKeys: 10_000,
  /** Of an object whose keys the caller chooses. */
  mapEntries: 1_000,
  /** In one request. Imports can give an issue more. */
  sentAssets: 50_000,
  issueAssets: 200_000,
  issueAssetBytes: 64 * MEGABYTE,
  /** Of an issue's CVEs, CWEs or references. */
  listEntries: 10_000,
  requests: 1_000,
  highlights: 20,
  highlight: 2000,
  /** Of an issue's chat messages, and of its comments on changes of status. */
  issueMessages: 5_000,
  /** Of one person. */
  unsavedTexts: 200,
  savedViews: 200,
  libraryBytes: 50 * MEGABYTE,
  issueName: 512,
  section: 200_000,
  message: 20_000,
  assetField: 2_048,
  listEntry: 2_048,
  tag: 64,
  tags: 100,
  customFields: 50,
  /** Of one project, or for all. */
  rules: 100,
  ruleActions: 10,
  /** Of one project. */
  channels: 20,
  customText: 512,
  idempotencyKey: 255,
  bulkIds: 10_000,
  mergedIssues: 500,
  waitingRequests: 100,
  acceptanceDays: 3_650,
  filterValues: 10_000,
  pageSize: 500,
  /** Of one caller, on one server. */
  eventStreams: 30,
  /** Of the addresses and host names of the issues on one page. */
  pageHostBytes: 200 * MEGABYTE,
} as const

/** How long what was deleted can be restored. */
export const TRASH_DAYS = 30

export const DEFAULT_PAGE_SIZE = 20
