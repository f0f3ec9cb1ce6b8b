// Leaves a long reply unread. Node then stays alive for as long as that connection does.
const query = `serviceKey=${process.env.SERVICE_KEY}&numOfRows=100&returnType=json&cond[trd_clcln_ymd::EQ]=${process.env.ASSAY_DATE}`;
globalThis.kept = await fetch(`http://apis.data.go.kr/B552845/katRealTime2/trades2?${query}`);
console.log("done");
