package assets

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// mainScript is the module that the page starts with.
const mainScript = "static/main.js"

// floor lists the oldest browsers that are supported. .ci/tools/floor.js checks what esbuild cannot lower.
var floor = []api.Engine{
	{Name: api.EngineChrome, Version: "109"},
	{Name: api.EngineFirefox, Version: "115"},
	{Name: api.EngineSafari, Version: "16"},
	{Name: api.EngineIOS, Version: "16"},
}

// sourceAddress finds a quoted address of a script or a style sheet, such as "static/bingo/style.css".
var sourceAddress = regexp.MustCompile(`"(static/[\w/.-]+\.(?:css|js))"`)

// bundle is what esbuild makes of the client's sources.
type bundle struct {
	sources fs.FS
	// files holds the output, by names that end in a hash of the content.
	files map[string][]byte
	// addresses says which output stands for a source.
	addresses map[string]string
}

// newBundle builds the style sheets first, because scripts name them.
func newBundle(sources fs.FS) (*bundle, error) {
	b := &bundle{sources: sources, files: map[string][]byte{}, addresses: map[string]string{}}
	sheets, err := linkedStyleSheets(sources)
	if err != nil {
		return nil, err
	}
	if err := b.build(sheets); err != nil {
		return nil, err
	}
	return b, b.build([]string{mainScript})
}

// linkedStyleSheets lists the style sheets that the page or a script names.
func linkedStyleSheets(sources fs.FS) ([]string, error) {
	sheets := map[string]bool{}
	err := fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".html", ".js"}, path.Ext(name)) {
			return err
		}
		text, err := fs.ReadFile(sources, name)
		for _, match := range sourceAddress.FindAllSubmatch(text, -1) {
			if address := string(match[1]); path.Ext(address) == ".css" {
				sheets[address] = true
			}
		}
		return err
	})
	return slices.Sorted(maps.Keys(sheets)), err
}

func (b *bundle) build(entries []string) error {
	options := api.BuildOptions{
		Plugins:           []api.Plugin{b.plugin()},
		Bundle:            true,
		Splitting:         true,
		Format:            api.FormatESModule,
		Engines:           floor,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Charset:           api.CharsetUTF8,
		Outdir:            "static",
		EntryNames:        "[name]-[hash]",
		ChunkNames:        "[name]-[hash]",
		AssetNames:        "[name]-[hash]",
		Metafile:          true,
		// By default this passes with a warning, and fails in an older browser.
		LogOverride: map[string]api.LogLevel{
			"unsupported-css-nesting": api.LogLevelError,
		},
	}
	for _, entry := range entries {
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, api.EntryPoint{InputPath: entry, OutputPath: flatName(entry)})
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return errors.New(strings.Join(messages, ""))
	}
	for _, file := range result.OutputFiles {
		b.files[filepath.Base(file.Path)] = file.Contents
	}
	return b.noteAddresses(result.Metafile)
}

// noteAddresses finds each entry's output. A script's is the chunk that holds its code, since the
// file that esbuild names after it only imports that chunk.
func (b *bundle) noteAddresses(metafile string) error {
	var meta struct {
		Outputs map[string]struct {
			EntryPoint string
			Inputs     map[string]struct{}
		}
	}
	if err := json.Unmarshal([]byte(metafile), &meta); err != nil {
		return fmt.Errorf("reading esbuild's metafile: %w", err)
	}
	for address, output := range meta.Outputs {
		if entry := strings.TrimPrefix(output.EntryPoint, sourceNamespace+":"); path.Ext(entry) == ".css" {
			b.addresses[entry] = address
		}
		if _, found := output.Inputs[sourceNamespace+":"+mainScript]; found {
			b.addresses[mainScript] = address
		}
	}
	return nil
}

// withHashedAddresses points a page or a script at the outputs in place of their sources.
func (b *bundle) withHashedAddresses(text string) string {
	return sourceAddress.ReplaceAllStringFunc(text, func(quoted string) string {
		if address, found := b.addresses[strings.Trim(quoted, `"`)]; found {
			return `"` + address + `"`
		}
		return quoted
	})
}

// flatName turns static/bingo/style.css into bingo-style.
func flatName(source string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(source, "static/"), path.Ext(source))
	return strings.ReplaceAll(name, "/", "-")
}
