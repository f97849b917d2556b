//! Cuts a module into a core and parts that a page fetches only when it needs them.
//!
//! In the core, each function of a part becomes a jump through a table. A part imports the core's
//! memory and functions, and fills its slots of that table when it is instantiated. So there is
//! still one heap and one set of bindings. Calling into a part that is not loaded traps.

use std::collections::BTreeSet;
use std::error::Error;
use walrus::ir::Value;
use walrus::{
    ConstExpr, ElementItems, ElementKind, FunctionId, FunctionKind, GlobalKind, ImportedFunction,
    Module, RefType, TableId, passes,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Part<'a> {
    pub name: &'a str,
    /// A function belongs to the part if its name holds one of these.
    pub paths: Vec<&'a str>,
}

/// A function that moves to a part. Its place among these is its slot in the table.
struct Moved {
    function: usize,
    part: usize,
}

/// The core and each part, by name.
pub fn split<'a>(whole: &[u8], parts: &[Part<'a>]) -> Result<Vec<(&'a str, Vec<u8>)>> {
    let mut moved = Vec::new();
    for function in Module::from_buffer(whole)?.funcs.iter() {
        let name = function.name.as_deref().unwrap_or("");
        let part = parts.iter().position(|part| part.paths.iter().any(|path| name.contains(path)));
        if let (Some(part), FunctionKind::Local(_)) = (part, &function.kind) {
            moved.push(Moved { function: function.id().index(), part });
        }
    }
    // Only the functions that the core can reach need a slot. The rest just follow their callers.
    let kept: BTreeSet<usize> =
        core(whole, &moved, &BTreeSet::new())?.funcs.iter().map(|it| it.id().index()).collect();
    moved.retain(|it| kept.contains(&it.function));

    let (mut files, mut shared) = (Vec::new(), BTreeSet::new());
    for (place, Part { name, .. }) in parts.iter().enumerate() {
        if !moved.iter().any(|it| it.part == place) {
            return Err(format!("no function belongs to the part {name}").into());
        }
        let mut module = part(whole, &moved, place, &kept)?;
        let imported = module.funcs.iter().filter(|it| matches!(it.kind, FunctionKind::Import(_)));
        shared.extend(imported.map(|it| it.id().index()));
        files.push((*name, module.emit_wasm()));
    }
    files.push(("core", core(whole, &moved, &shared)?.emit_wasm()));
    Ok(files)
}

/// A fresh copy of the module, with its functions in order and the table for the jumps.
fn open(whole: &[u8], moved: &[Moved]) -> Result<(Module, Vec<FunctionId>, TableId)> {
    let mut module = Module::from_buffer(whole)?;
    let functions = module.funcs.iter().map(|function| function.id()).collect();
    let slots = module.tables.add_local(false, moved.len() as u64, None, RefType::FUNCREF);
    Ok((module, functions, slots))
}

fn core(whole: &[u8], moved: &[Moved], shared: &BTreeSet<usize>) -> Result<Module> {
    let (mut module, functions, slots) = open(whole, moved)?;
    for (slot, it) in moved.iter().enumerate() {
        let function = module.funcs.get_mut(functions[it.function]).kind.unwrap_local_mut();
        let (arguments, signature) = (function.args.clone(), function.ty());
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        for argument in arguments {
            body.local_get(argument);
        }
        body.i32_const(slot as i32).call_indirect(signature, slots);
    }
    for &index in shared {
        module.exports.add(&format!("f{index}"), functions[index]);
    }
    for table in module.tables.iter() {
        module.exports.add(&format!("t{}", table.id().index()), table.id());
    }
    for global in module.globals.iter() {
        module.exports.add(&format!("g{}", global.id().index()), global.id());
    }
    passes::gc::run(&mut module);
    Ok(module)
}

fn part(whole: &[u8], moved: &[Moved], part: usize, kept: &BTreeSet<usize>) -> Result<Module> {
    let (mut module, functions, slots) = open(whole, moved)?;
    // The core has set up the memory and the tables, and it alone faces JavaScript.
    (module.start, module.imports, module.exports) = Default::default();
    (module.data, module.elements) = Default::default();
    for memory in module.memories.iter_mut() {
        memory.data_segments.clear();
        memory.import = Some(module.imports.add("core", "memory", memory.id()));
    }
    for table in module.tables.iter_mut() {
        table.elem_segments.clear();
        table.import =
            Some(module.imports.add("core", &format!("t{}", table.id().index()), table.id()));
    }
    for id in module.globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        let import = module.imports.add("core", &format!("g{}", id.index()), id);
        module.globals.get_mut(id).kind = GlobalKind::Import(import);
    }
    for (index, &id) in functions.iter().enumerate() {
        let function = module.funcs.get_mut(id);
        if let Some(slot) = moved.iter().position(|it| it.function == index && it.part == part) {
            let offset = ConstExpr::Value(Value::I32(slot as i32));
            let place = ElementKind::Active { table: slots, offset };
            let segment = module.elements.add(place, ElementItems::Functions(vec![id]));
            module.tables.get_mut(slots).elem_segments.insert(segment);
        } else if kept.contains(&index) || matches!(function.kind, FunctionKind::Import(_)) {
            let import = module.imports.add("core", &format!("f{index}"), id);
            function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
        }
    }
    passes::gc::run(&mut module);
    Ok(module)
}
