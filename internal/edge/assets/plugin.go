package assets

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	// sourceNamespace holds the embedded files.
	sourceNamespace = "source"
	// lazyNamespace holds a generated entry point for each module that is imported on demand.
	lazyNamespace = "lazy"
)

var (
	staticImport   = regexp.MustCompile(`(?m)^import `)
	templateImport = regexp.MustCompile("\\bimport\\((`[^`]+`)\\)")
	placeholder    = regexp.MustCompile(`\$\{[^}]+\}`)
)

// plugin has esbuild read the embedded sources in place of the disk.
func (b *bundle) plugin() api.Plugin {
	return api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, b.resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: sourceNamespace}, b.loadSource)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: lazyNamespace}, b.loadLazyEntry)
	}}
}

func (b *bundle) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if strings.HasPrefix(args.Path, "data:") || strings.HasPrefix(args.Path, "#") {
		return api.OnResolveResult{External: true}, nil
	}
	name := args.Path
	if args.Namespace == sourceNamespace {
		name = path.Join(path.Dir(args.Importer), args.Path)
	}
	if args.Kind == api.ResolveJSDynamicImport {
		return api.OnResolveResult{Path: flatName(name), Namespace: lazyNamespace, PluginData: name}, nil
	}
	return api.OnResolveResult{Path: name, Namespace: sourceNamespace}, nil
}

func (b *bundle) loadSource(args api.OnLoadArgs) (api.OnLoadResult, error) {
	content, err := fs.ReadFile(b.sources, args.Path)
	text, loader := string(content), api.LoaderFile
	switch path.Ext(args.Path) {
	case ".js":
		text, loader = b.withHashedAddresses(b.expandTemplateImports(args.Path, text)), api.LoaderJS
	case ".css":
		text, loader = lowerLightDark(text), api.LoaderCSS
	}
	return api.OnLoadResult{Contents: &text, Loader: loader}, err
}

// loadLazyEntry tells esbuild that the main script is always there. Otherwise it cuts the main script
// into a chunk for each set of lazy modules that shares a part of it, and each chunk is a request.
// A module without imports is left alone, so that the main script can await a message table.
func (b *bundle) loadLazyEntry(args api.OnLoadArgs) (api.OnLoadResult, error) {
	name, _ := args.PluginData.(string)
	content, err := fs.ReadFile(b.sources, name)
	entry := fmt.Sprintf("export * from %q;", name)
	if staticImport.Match(content) {
		entry = fmt.Sprintf("import %q; %s", mainScript, entry)
	}
	return api.OnLoadResult{Contents: &entry, Loader: api.LoaderJS}, err
}

// expandTemplateImports turns import(`./${name}.js`) into a choice among the files that match.
// esbuild does that itself, but only for files on disk.
func (b *bundle) expandTemplateImports(importer, script string) string {
	folder := path.Dir(importer)
	return templateImport.ReplaceAllStringFunc(script, func(call string) string {
		template := templateImport.FindStringSubmatch(call)[1]
		pattern := placeholder.ReplaceAllString(strings.Trim(template, "`"), "*")
		matches, _ := fs.Glob(b.sources, path.Join(folder, pattern))
		var choices strings.Builder
		for _, match := range matches {
			if match != importer {
				fmt.Fprintf(&choices, "%[1]q: () => import(%[1]q),", "."+strings.TrimPrefix(match, folder))
			}
		}
		return fmt.Sprintf("({%s})[%s]()", &choices, template)
	})
}
