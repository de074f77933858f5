#!/usr/bin/env bash
# Makes the pictures in this folder from real pages. Needs cargo and poppler's pdftoppm.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

print() { # NAME, then the arguments for gridpress
    cargo run --quiet --release --locked -- "${@:2}" --quiet --seed "gallery $1" -o "$work/$1.pdf"
}
picture() { # PDF PAGE NAME DPI
    pdftoppm -png -singlefile -r "${4:-50}" -f "$2" -l "$2" "$work/$1.pdf" "$3"
}
event=(--title "Winter Charity Bingo" --subtitle "In aid of the village hall roof")

print classic bingo -n 100 "${event[@]}"
picture classic 17 classic 90
print books bingo --books 2 --games 6 --cover --organiser-pack --template colour "${event[@]}"
picture books 1 cover
picture books 4 colour
picture books.organiser 3 board
for template in large-print compact; do
    print "$template" bingo -n 2 --template "$template" "${event[@]}"
    picture "$template" 1 "$template"
done
print sudoku sudoku -n 12 --difficulty easy,medium,hard --title "Weekend Sudoku"
picture sudoku 2 sudoku
picture sudoku 4 solutions
