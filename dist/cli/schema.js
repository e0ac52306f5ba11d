var __rewriteRelativeImportExtension = (this && this.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};
import { pathToFileURL } from "node:url";
import { LaytextError } from "../errors.js";
import { exists } from "../models/files.js";
import { schemas } from "../tasks/schemas.js";
import { readJsonFile } from "./inputs.js";
/** A shipped schema by its name, a JSON Schema file, or the default export of a module. */
export async function loadSchema(source) {
    if (Object.hasOwn(schemas, source))
        return schemas[source];
    if (!(await exists(source))) {
        const names = Object.keys(schemas).join(", ");
        throw new LaytextError("INVALID_ARGUMENT", `The schema ${source} is neither a file nor one of ${names}.`);
    }
    if (!/\.[cm]?[jt]s$/.test(source))
        return (await readJsonFile(source));
    const { default: schema } = await import(__rewriteRelativeImportExtension(pathToFileURL(source).href)).catch((cause) => {
        throw new LaytextError("INVALID_ARGUMENT", `Cannot load the schema ${source}: ${cause.message}`, { cause });
    });
    if (!schema)
        throw new LaytextError("INVALID_ARGUMENT", `${source} must have the schema as its default export.`);
    return schema;
}
