#!/bin/sh
# Writes one line of CSV for each item of each invoice. Run it again to add new files and retry failed ones.
# sh examples/invoices-to-csv.sh OUT.csv [FILE-OR-FOLDER]
exec npx laytext extract "${2:-$(dirname "$0")/invoice.pdf}" --schema invoice --rows items --out "$1" --resume
