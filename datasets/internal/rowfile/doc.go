// Package rowfile is the Parquet file that holds a snapshot's rows.
//
// The file serves two readers. Plain SQL finds typed columns with English
// names, and derived ones such as pack_kg and resent. A replay needs every row
// exactly as it was served, so whatever those columns cannot reproduce (a
// null, a padded product name, an unreadable number, an unknown field) goes
// into one more column, verbatim, as a JSON object.
package rowfile
