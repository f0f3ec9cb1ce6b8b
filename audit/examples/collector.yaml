# A tool that saves the feed's rows:
#
#     assay audit --profile collector.yaml -- python collect.py
format: 1
name: collector

command:
  args: [--date, "{date}"]

# The products that it collects, if not all.
products: [사과, 배]

archive:
  files: data/{date}.json # a glob, in the tool's folder: JSON, JSON lines or CSV
  # For a database, give a command that prints JSON or CSV in place of files:
  # command: [sqlite3, -json, prices.db, "select * from lots"]

  rows: .markets[].items[] # jq; leave it out if the file is the rows

  # The feed's name for each field to compare, and then the name that it is
  # saved under. Leave this out if the rows keep the feed's names.
  fields:
    trd_clcln_ymd: date
    whsl_mrkt_nm: market
    gds_mclsf_nm: product
    scsbd_prc: price

  # How a file says that it is not the whole day, if it can.
  incomplete: {jq: .errors > 0}
