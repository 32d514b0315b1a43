// A Nessus export of any size, the same on every run.

const PLUGINS = 2_000
const ITEMS_A_HOST = 60

/** Characters an item. A plugin's prose repeats for each host, and its output does not. */
const SHAPES = {
  typical: { prose: 1_800, output: 600 },
  evidence: { prose: 200, output: 4_000 },
}

const filled = (line, length) => line.repeat(Math.ceil(length / line.length)).slice(0, length)

function item(plugin, host, edition, { prose, output }) {
  return `<ReportItem port="443" protocol="tcp" severity="${plugin % 5}" pluginID="${plugin}" pluginName="Service ${plugin} is out of date">
<synopsis>The service is out of date.</synopsis>
<description>${filled(`Release ${plugin} of the service has a fault that a remote user can reach.\n`, prose)}</description>
<solution>Upgrade to the next release.</solution>
<cve>CVE-2024-${90_000 + plugin}</cve>
<cvss3_vector>CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H</cvss3_vector>
<see_also>https://example.com/advisories/${plugin}</see_also>
<plugin_output>${filled(`Path : /opt/host-${host}/service-${plugin}\nInstalled version : ${edition}.0\n`, output)}</plugin_output>
</ReportItem>
`
}

export function* nessusFile(shape, bytes, edition = 1) {
  yield '<?xml version="1.0"?>\n<NessusClientData_v2><Report name="Benchmark">\n'
  for (let host = 0, written = 0; written < bytes; host++) {
    // A third of the plugins fire on every host, as the informational ones do.
    const items = Array.from({ length: ITEMS_A_HOST }, (_, index) => {
      const plugin =
        index < ITEMS_A_HOST / 3 ? index : 20 + ((host * 37 + index * 41) % (PLUGINS - 20))
      return item(plugin, host, edition, SHAPES[shape])
    })
    const text = `<ReportHost name="10.0.${host >> 8}.${host & 255}">\n${items.join('')}</ReportHost>\n`
    written += text.length
    yield text
  }
  yield '</Report></NessusClientData_v2>\n'
}
