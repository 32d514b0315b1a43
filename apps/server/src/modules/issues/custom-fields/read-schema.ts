import { IssueSchema, type CustomField } from '@drydock/contracts'
import { editableProjects, visibleProjects } from '../../../access/visibility.ts'
import { Prisma } from '../../../generated/client.ts'
import type { Context, Services } from '../../../platform/context.ts'

const HAS_SCHEMA = { issueSchema: { not: Prisma.DbNull } }

export async function readSchemas({ db }: Services, where: Prisma.ProjectWhereInput) {
  const projects = await db.project.findMany({
    where: { AND: [where, HAS_SCHEMA] },
    select: { issueSchema: true },
    orderBy: { id: 'asc' },
  })
  return projects.map(({ issueSchema }) => IssueSchema.parse(issueSchema))
}

/** The custom fields of these projects. Several may have one of the same name. */
export const readCustomFields = async (
  services: Services,
  where: Prisma.ProjectWhereInput,
): Promise<CustomField[]> =>
  (await readSchemas(services, where)).flatMap((schema) => schema.additionalFieldsSettings)

/** Those that the actor may know of, in one project or in all of theirs. The hidden ones come first. */
export async function readVisibleCustomFields(ctx: Context, projectId?: string) {
  const editable = await readCustomFields(ctx, { ...editableProjects(ctx.actor), id: projectId })
  const visible = await readCustomFields(ctx, { ...visibleProjects(ctx.actor), id: projectId })
  return [...editable.filter(({ hidden }) => hidden), ...visible.filter(({ hidden }) => !hidden)]
}
