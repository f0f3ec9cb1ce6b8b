"""A market tool to try an audit on. It has the commonest fault: it reads only the feed's first page.

It takes the feed's address from the audit, so that it can never call the real one.
Your own tool need not: the audit also answers requests for the real address.
"""

import json
import os
import sys
import urllib.parse
import urllib.request

product, date = sys.argv[1:]
query = {"serviceKey": os.environ["SERVICE_KEY"], "returnType": "JSON", "numOfRows": "1000", "cond[trd_clcln_ymd::EQ]": date}
url = os.environ["ASSAY_BASE_URL"] + "/B552845/katRealTime2/trades2?" + urllib.parse.urlencode(query)
with urllib.request.urlopen(url, timeout=5) as reply:
    for lot in json.load(reply)["response"]["body"]["items"]["item"]:
        if lot["gds_mclsf_nm"] == product:
            print(lot["whsl_mrkt_nm"], lot["scsbd_prc"])
