// Takes today in UTC. It is otherwise sound: it waits five minutes for a reply, and a minute between tries.
const date = new Date().toISOString().slice(0, 10);
const url = `https://apis.data.go.kr/B552845/katRealTime2/trades2?serviceKey=${encodeURIComponent(process.env.API_KEY)}` +
  `&numOfRows=1000&cond[trd_clcln_ymd::EQ]=${date}&cond[gds_lclsf_cd::EQ]=06&cond[gds_mclsf_cd::EQ]=03&pageNo=`;

async function page(number, tries = 2) {
  try {
    const { response } = await (await fetch(url + number, { signal: AbortSignal.timeout(300_000) })).json();
    if (!["0", "00", "03"].includes(response.header.resultCode)) throw new Error();
    return { rows: [response.body.items?.item ?? []].flat(), total: response.body.totalCount };
  } catch {
    if (tries === 1) process.exit(1);
    await new Promise((wake) => setTimeout(wake, 60_000));
    return page(number, tries - 1);
  }
}

const rows = [];
for (let number = 1, total = 1; rows.length < total; number++) {
  const got = await page(number);
  total = got.total;
  rows.push(...got.rows);
}
console.log(JSON.stringify(rows));
