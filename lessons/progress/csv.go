package progress

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"time"
	"unicode"

	"linktutor/toolchain/text"
)

// Row is what a teacher is told of one exercise or drill.
type Row struct {
	ID, Kind, Title string
	Record
}

var columns = []string{"id", "topic", "kind", "title", "status", "attempts", "hints", "misses", "solution_seen", "passed_at"}

// CSV returns the rows for a spreadsheet.
func CSV(rows []Row) ([]byte, error) {
	table := [][]string{columns}
	for _, row := range rows {
		status, passedAt, seen := "todo", "", "no"
		if row.Passed() {
			status, passedAt = "passed", row.PassedAt.UTC().Format(time.RFC3339)
		}
		if row.SolutionSeen {
			seen = "yes"
		}
		table = append(table, []string{
			asText(row.ID), asText(row.Topic), asText(row.Kind), asText(row.Title), status,
			strconv.Itoa(row.Attempts), strconv.Itoa(row.Hints), strconv.Itoa(row.Misses), seen, passedAt,
		})
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(table)
	if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), out.Bytes()...), err // Without it, Excel does not read UTF-8.
	}
	return out.Bytes(), err
}

// converted matches what a spreadsheet may take for a formula, a number, a date or a truth value.
var converted = regexp.MustCompile(`(?i)^(?:[^\pL]|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]*\d[-/.,\d ]*$|(?:true|false) *$)`)

func asText(cell string) string {
	cell = text.Line(cell)
	if converted.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// csvHeader matches the start of CSV's output, however a spreadsheet has saved it since.
var csvHeader = regexp.MustCompile(`^\s*"?` + columns[0] + `"?[,;\t]"?` + columns[1])

// IsCSV reports whether data is the table that CSV writes.
func IsCSV(data []byte) bool { return csvHeader.MatchString(text.Decode(data)) }
