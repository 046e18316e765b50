package diagnose

import (
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/diagnose/list"
	"linktutor/toolchain/diagnose/rules"
	"linktutor/toolchain/diagnose/trial"
)

// prove applies the remedies for one failed command together, since each alone would leave it
// failing. It adds the commands to each fix, with what came of trying them.
func (j *judge) prove(failed command.Command, verdicts []*rules.Verdict) {
	mendable := list.Filter(verdicts, func(v *rules.Verdict) bool { return v.Remedy != nil })
	if failed.Driver == nil || failed.Partial || len(mendable) == 0 {
		return
	}
	fix := trial.Fix{Last: failed}
	if failed.IsLink() {
		fix.Last = failed.WithoutInputs(toolchain.IsHeader)
	}
	for _, v := range mendable {
		fix.Compiles = append(fix.Compiles, v.Remedy.Compiles...)
		if v.Remedy.Edit != nil {
			fix.Last = v.Remedy.Edit(fix.Last)
		}
	}
	if fix.Last.BadOutput() != "" {
		return // Nobody should be handed that to paste.
	}
	var result trial.Result
	var err error
	if !j.skipProof && len(mendable) == len(verdicts) {
		result, err = j.runner.Try(fix)
	}
	left := buildlog.Parse(result.Output).Messages
	outcome := ""
	switch {
	case err != nil:
		outcome = "it could not be checked: " + describe(err)
	case result.OK && fix.Last.IsLink():
		outcome = "tried: that links"
	case result.OK:
		outcome = "tried: that compiles"
	case len(left) > 0:
		outcome = "the build then stops at `" + left[0].Text + "`"
	}
	for _, v := range mendable {
		v.Proved = result.OK
		v.Offer(j.runner.Show(fix, j.facts.Build.Dir()), outcome)
		if slices.ContainsFunc(left, func(m buildlog.Message) bool { return m.Kind == buildlog.Undefined && m.Name == v.Symbol }) {
			v.Doubt()
		}
	}
}
