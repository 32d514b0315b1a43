// What an edit does to an issue's long text and assets. Pure: nothing here touches the database.
import { assetLabel, assetValues } from '@drydock/contracts'
import type { ColumnsSetBy } from '../fields.ts'
import type { IssueContent, IssueEdit, IssueRow, StoredAsset } from '../model.ts'
import { checkedData, customValuesOf } from './custom-values.ts'
import type { ProjectRules } from './project-rules.ts'
import { requireAssetsFit } from './size-limits.ts'

const signatureOf = (asset: StoredAsset) =>
  JSON.stringify([assetLabel(asset), asset.ip, asset.protocol, asset.optional])

/** People send assets back without their scan keys; those that are still the same place get them again. */
function withKnownKeys(assets: StoredAsset[], previous: StoredAsset[]): StoredAsset[] {
  if (previous.length === 0) return assets
  const keys = new Map(previous.map((asset) => [signatureOf(asset), asset.key]))
  return assets.map((asset) => {
    const key = asset.key ?? keys.get(signatureOf(asset))
    return key === undefined ? asset : { ...asset, key }
  })
}

/** A search leaves out a hidden description by its place here. */
function searchTextOf(
  { name, ruleId }: IssueRow,
  { data, assets }: Pick<IssueContent, 'data' | 'assets'>,
): string {
  const assetTexts = assets.flatMap((asset) => [assetLabel(asset), asset.ip, asset.optional])
  const texts = [
    name,
    ruleId,
    data.description,
    ...(data.cve ?? []),
    ...(data.cwe ?? []),
    ...assetTexts,
  ]
  // Lower-cased here, since what the database does with other alphabets depends on its locale.
  return texts.filter(Boolean).join('\n').toLowerCase()
}

const isEmpty = (value: unknown) =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0)

export function editContent(
  before: IssueContent,
  edit: IssueEdit,
  row: IssueRow,
  rules: ProjectRules,
): IssueContent {
  const given = checkedData(before.data, edit.data ?? {}, rules)
  const data = Object.fromEntries(
    Object.entries({ ...before.data, ...given }).filter(([, value]) => !isEmpty(value)),
  )
  const assets = edit.assets ? withKnownKeys(edit.assets, before.assets) : before.assets
  if (edit.assets) requireAssetsFit(row.name, assets, before.assets)
  return {
    ...before,
    data,
    assets,
    searchText: searchTextOf(row, { data, assets }),
    scannedKeys: edit.scannedKeys ?? before.scannedKeys,
  }
}

/** The columns of an issue that repeat its content, for lists and filters. */
export function contentColumns({
  assets,
  data,
}: Pick<IssueContent, 'assets' | 'data'>): ColumnsSetBy<'content'> {
  const [first] = assets
  return {
    assetCount: assets.length,
    firstAsset: first ? assetLabel(first) : null,
    ips: assetValues(assets, 'ip'),
    hostnames: assetValues(assets, 'hostname'),
    ports: assetValues(assets, 'port'),
    customValues: customValuesOf(data),
  }
}
