import { SECTIONS, type CustomField, type IssueSchema, type Section } from '@drydock/contracts'
import { queryOptions } from '@tanstack/react-query'
import { api } from '../../../lib/api/api.ts'
import { nullOn } from '../../../lib/api/errors.ts'

export type IssueField =
  CustomField | { name: Section; type: 'text_md'; hidden: boolean; predefined: true }

/** Null for a project that has only the built-in fields. */
export const issueSchemaQuery = (projectID: string) =>
  queryOptions({
    queryKey: ['issueSchema', projectID],
    staleTime: 60_000,
    queryFn: ({ signal }): Promise<IssueSchema | null> =>
      api.getIssueSchema({ params: { projectID }, signal }).catch(nullOn(404)),
  })

/** The sections and custom fields of a project's issues, in its order. */
export function allFields(schema: IssueSchema | null): IssueField[] {
  const settings =
    schema?.predefinedFieldsSettings ?? SECTIONS.map((name) => ({ name, hidden: false }))
  const sections = settings.map((section): IssueField => ({
    ...section,
    type: 'text_md',
    predefined: true,
  }))
  const order = schema?.order ?? []
  return [...sections, ...(schema?.additionalFieldsSettings ?? [])].toSorted(
    (a, b) => order.indexOf(a.name) - order.indexOf(b.name),
  )
}

export const shownFields = (schema: IssueSchema | null) =>
  allFields(schema).filter(({ hidden }) => !hidden)
