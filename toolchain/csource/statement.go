package csource

import (
	"slices"
	"strings"
)

// statement is the tokens of one declaration. Parentheses and their contents are one token.
type statement []token

func (s statement) index(texts ...string) int {
	return slices.IndexFunc(s, func(t token) bool { return slices.Contains(texts, t.text) })
}

func (s statement) has(text string) bool { return s.index(text) >= 0 }

func (s statement) before(texts ...string) statement {
	if at := s.index(texts...); at >= 0 {
		return s[:at]
	}
	return s
}

func (s statement) split(separator string) []statement {
	var parts []statement
	for {
		part := s.before(separator)
		parts = append(parts, part)
		if len(part) == len(s) {
			return parts
		}
		s = s[len(part)+1:]
	}
}

func (s statement) words() []string {
	var words []string
	for _, t := range s {
		if t.isWord() {
			words = append(words, t.text)
		}
	}
	return words
}

func (s statement) lastWord() int {
	for i, t := range slices.Backward(s) {
		if t.isWord() {
			return i
		}
	}
	return -1
}

// asides are the words whose parentheses hold no parameters.
var asides = []string{"__attribute__", "__declspec", "alignas", "_Alignas", "noexcept", "throw", "decltype", "asm", "__asm__", "__asm"}

// fold leaves only what shapes a declaration: it drops attributes and template arguments, and makes
// one word of an operator's name and of a destructor's.
func (s statement) fold() statement {
	var folded statement
	inValue := false
	for i := 0; i < len(s); i++ {
		t := s[i]
		followedBy := func(text string) bool { return i+1 < len(s) && s[i+1].text == text }
		switch {
		case slices.Contains(asides, t.text) && followedBy("("):
			i++
			continue
		case t.text == "[" && followedBy("["):
			i = s.closing(i, "[", "]")
			continue
		case t.text == "<" && !inValue:
			i = s.closing(i, "<", ">")
			continue
		case t.text == "operator" && followedBy("("):
			t.text = "operator()"
			i++
		case t.text == "operator":
			for ; i+1 < len(s) && !followedBy("("); i++ {
				t.text += s[i+1].text
			}
		case t.text == "~" && i+1 < len(s):
			i++
			t.text += s[i].text
		case t.text == "=":
			inValue = true
		}
		folded = append(folded, t)
	}
	return folded
}

func (s statement) closing(at int, opening, closing string) int {
	for depth := 0; at < len(s); at++ {
		switch s[at].text {
		case opening:
			depth++
		case closing:
			depth--
		}
		if depth == 0 {
			break
		}
	}
	return at
}

// entity names the word at an index, with whatever qualifies it.
func (s statement) entity(kind Kind, at int, around Entity) Entity {
	e, name := around, s[at]
	e.Kind, e.Name, e.File, e.Line, e.Condition = kind, name.text, name.file, name.line, name.condition
	start := at
	for start >= 2 && s[start-1].text == "::" && s[start-2].isWord() && !slices.Contains(typeWords, s[start-2].text) {
		start -= 2
	}
	e.Scope = slices.Concat(around.Scope, s[start:at].words())
	return e
}

// specify applies the statement's keywords to e.
func (s statement) specify(e Entity) Entity {
	e.Static, e.Extern, e.Virtual = s.has("static"), s.has("extern"), s.index("virtual", "override") >= 0
	e.Inline = s.index("inline", "__inline", "__inline__", "constexpr") >= 0
	e.Template, e.CLinkage = e.Template || s.has("template"), e.CLinkage || s.has(`"C"`)
	return e
}

// function reads s as the head of a function.
func (s statement) function(around Entity) (Entity, bool) {
	head, found := s.before("=", ":", "->"), -1
	for i := 1; i < len(head); i++ {
		name := head[i-1]
		if head[i].text != "(" || !name.isWord() && name.text[0] != '~' || slices.Contains(typeWords, name.text) {
			continue
		}
		// A name in capitals beside another is a macro.
		if found < 0 || name.text != strings.ToUpper(name.text) {
			found = i
		}
	}
	if found < 0 || s.has("typedef") || !areParameters(head[found].inner) {
		return Entity{}, false
	}
	e := s.specify(s.entity(Function, found-1, around))
	e.Params = parameterTypes(head[found].inner)
	if head[found:].has("const") {
		e.Params += "const"
	}
	if s.has("friend") && around.Member && len(e.Scope) > 0 {
		e.Scope, e.Member = e.Scope[:len(e.Scope)-1], false
	}
	return e, true
}

// areParameters tells "f(int)" from the variables "x(5)" and "T (*p)(int)".
func areParameters(inner []token) bool {
	return len(inner) == 0 || inner[0].isWord() || slices.Contains([]string{"::", ".", "["}, inner[0].text)
}

// declarator finds the name that a variable or typedef declares: the tokens around it, and its index.
func (s statement) declarator() (statement, int) {
	title := s.before("=", "[", "{", ":")
	if at := title.index("("); at >= 0 {
		if inner := title[at].inner; len(inner) > 0 && inner[0].text == "*" {
			title = statement(inner).before("[")
		} else {
			title = title[:at]
		}
	}
	at := title.lastWord()
	if at >= 0 && slices.Contains(typeWords, title[at].text) {
		at = -1
	}
	return title, at
}

var typeWords = strings.Fields("void bool char short int long float double signed unsigned const volatile auto")

// parameterTypes drops the names, defaults and qualifiers that a declaration and its definition
// are free to differ in.
func parameterTypes(inner []token) string {
	var types []string
	for _, parameter := range statement(inner).fold().split(",") {
		parameter = parameter.before("=")
		var kept []string
		named := 0
		for i, t := range parameter {
			if t.text == "::" || i+1 < len(parameter) && parameter[i+1].text == "::" {
				continue
			}
			if t.isWord() && t.text != "const" && !slices.Contains(classKeys, t.text) {
				named++
				if named > 1 && !slices.Contains(typeWords, t.text) {
					continue
				}
			}
			kept = append(kept, t.text)
		}
		slices.Sort(kept) // "const T &" is "T const &".
		types = append(types, strings.Join(kept, " "))
	}
	return strings.Replace("("+strings.Join(types, ",")+")", "(void)", "()", 1)
}
