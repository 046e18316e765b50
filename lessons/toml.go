package lessons

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"linktutor/exercises"
	"linktutor/toolchain/phrase"
)

// decodeFile reads a TOML file into value, and returns its text.
func decodeFile(files fs.FS, name string, value any) (string, []Fault) {
	source, err := readFile(files, name)
	if err != nil {
		return "", []Fault{faultOf(err, name, 1)}
	}
	return source, decode(name, source, value)
}

func decode(name, source string, value any) []Fault {
	err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(value)
	var unknown *toml.StrictMissingError
	var malformed *toml.DecodeError
	switch {
	case errors.As(err, &unknown):
		var faults []Fault
		for _, each := range unknown.Errors {
			line, _ := each.Position()
			faults = append(faults, Fault{name, line, unknownKey(each.Key()[len(each.Key())-1], value)})
		}
		return faults
	case errors.As(err, &malformed):
		line, _ := malformed.Position()
		return []Fault{{name, line, malformedLine(strings.Split(source, "\n")[line-1], strings.TrimPrefix(err.Error(), "toml: "))}}
	case err != nil:
		return []Fault{{name, 1, strings.TrimPrefix(err.Error(), "toml: ")}}
	}
	return nil
}

func unknownKey(key string, value any) string {
	known := keysOf(reflect.TypeOf(value))
	if slices.Contains(known, key) {
		return fmt.Sprintf("key %q is in the wrong place; top-level keys go above the first [[table]]", key)
	}
	if _, isExercise := value.(exercises.Spec); isExercise {
		for _, kind := range exercises.Kinds() {
			if slices.Contains(keysOf(reflect.TypeOf(exercises.NewSpec(kind))), key) {
				return fmt.Sprintf("key %q is for another kind of exercise, such as %q", key, kind)
			}
		}
	}
	return fmt.Sprintf("unknown key %q; did you mean %q?", key, phrase.Nearest(key, known))
}

var wantedType = regexp.MustCompile(`^cannot (?:decode|store) .*?(?:of type|into|in a) (\[\]string|\[\]toolchain|\[\]|map|bool|float|slice|\S+$)`)

// malformedLine says what is wrong with a line in an author's words, where the library's are Go's.
func malformedLine(line, message string) string {
	key, _, _ := strings.Cut(line, "=")
	if match := wantedType.FindStringSubmatch(message); match != nil {
		const list, tables = `a list: ["...", "..."]`, "a list of tables: [[name]], or [{ ... }, { ... }]"
		form, ok := map[string]string{
			"[]string": list, "[]toolchain": list, "[]": tables, "slice": tables,
			"map": `a table: { name = "..." }`, "bool": "true or false, without quotes", "float": "a number, without quotes",
		}[match[1]]
		if !ok {
			form = `text in quotes: "..."`
		}
		return fmt.Sprintf("`%s` must be %s", strings.TrimSpace(key), form)
	}
	if strings.ContainsAny(line, "“”‘’") {
		return "this line is not valid TOML: use straight quotes"
	}
	return "this line is not valid TOML (" + message + `); text goes in "quotes", or in """three""" if it has several lines`
}

// keysOf lists the TOML keys of a type, at every depth.
func keysOf(t reflect.Type) []string {
	if t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		return keysOf(t.Elem())
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	var keys []string
	for field := range t.Fields() {
		if key := field.Tag.Get("toml"); key != "" {
			keys = append(keys, key)
		}
		keys = append(keys, keysOf(field.Type)...)
	}
	return keys
}

// lineOfKey returns the line where a key or table first appears, or 1.
func lineOfKey(source, key string) int {
	at := regexp.MustCompile(`(?m)^[ \t\[]*"?` + regexp.QuoteMeta(key) + `"?\s*[=\]]`).FindStringIndex(source)
	if at == nil {
		return 1
	}
	return strings.Count(source[:at[0]], "\n") + 1
}
