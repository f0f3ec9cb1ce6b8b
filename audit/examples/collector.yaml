# A tool that saves the feed's rows:
#
#     assay audit --profile collector.yaml -- python collect.py
format: 1
name: collector

command:
  args: [--date, "{date}"]

# The products that it collects, if not all. A collector needs no reply or statistic.
products: [사과, 배]

archive:
  files: data/{date}.json # a glob, in the tool's folder: JSON, JSON lines or CSV, gzipped or not
  # Here {date} is the date that the tool asked for, even if it chose that itself.
  # For a database or a workbook, give a command that prints JSON or CSV in place
  # of files. It runs before and after the tool:
  # command: [sqlite3, -json, prices.db, "select * from lots"]

  rows: .markets[].items[] # jq, with $file and $date; leave it out if the file is the rows

  # The feed's name for each field to compare, and then the name that it is
  # saved under. Leave this out if the rows keep the feed's names. One must be
  # a price. Rows have no key, so they are counted by these values.
  fields:
    trd_clcln_ymd: date
    whsl_mrkt_nm: market
    gds_mclsf_nm: product
    scsbd_prc: price

  # How a file says that it is not the whole day, if it can.
  incomplete: {jq: .errors > 0}

# When the feed fails, a collector passes if it signals failure, says so, or saves
# nothing. It fails if it succeeds with part of the day, or with a file of no rows.
#
# Rows that the archive held before are left alone. If it may hold the day served
# already, serve another. A tool that deletes old days needs a recent one, and one
# that keeps only its last day should leave the probe other-days out. Where its
# clock cannot be set, that probe needs an earlier day in the archive.
