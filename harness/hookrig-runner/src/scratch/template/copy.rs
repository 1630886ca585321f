//! Gives a case its copy of a template, and takes that back for the next.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;

use crate::case::{Case, World};
use crate::scratch::project::{ExtraFiles, RealProject};
use crate::scratch::spares::{self, Spare};
use crate::scratch::tree::{Instance, Tree};
use crate::scratch::{Scratch, ScratchOptions};
use hookrig_exec::disk::shown;
use hookrig_exec::plan::Plan;
use hookrig_exec::scratch_area::{Root, locked};

use super::Template;

/// What a case gets of the real project on top of its template.
pub(super) struct Addition {
    plan: Plan,
    left_out: Vec<String>,
}

/// A template as one case has it.
pub struct TemplateCopy {
    pub project: Instance,
    pub home: Instance,
    addition: Option<Arc<Addition>>,
    template: Arc<Template>,
}

impl Template {
    /// A case's directories, with the template's files and those that its world adds of the real project.
    pub fn copy_for(
        self: Arc<Self>,
        case: &Case,
        options: &ScratchOptions,
    ) -> anyhow::Result<Scratch> {
        let spare = spares::take(&self, options.project_name());
        let (mut scratch, copies) = match spare {
            Some(Spare {
                root,
                project,
                home,
                ..
            }) => (
                Scratch::at(root, &case.suite, options),
                Some((project, home)),
            ),
            None => (Scratch::within(self.area(), &case.suite, options)?, None),
        };
        let filled = self.fill(&mut scratch, copies, &case.world);
        if filled.is_err() {
            // A full disk is the cause of whatever else went wrong.
            scratch.ensure_sound()?;
        }
        scratch.template = Some(filled?);
        Ok(scratch)
    }

    /// `copies` are the project and the home, if the root has them already.
    fn fill(
        self: Arc<Self>,
        case: &mut Scratch,
        copies: Option<(Instance, Instance)>,
        world: &World,
    ) -> anyhow::Result<TemplateCopy> {
        if let Some(confinement) = &mut case.spawner.confinement {
            for tree in [&self.project_tree, &self.home_tree] {
                confinement.reach.allow_real(tree.path.clone());
            }
        }
        case.spawner.start_from(&self.scratch.spawner);
        let (mut project, home) = match copies {
            Some(copies) => copies,
            None => self.instantiate(case)?,
        };
        let mut addition = None;
        if let Some((real, plan)) = &self.project {
            let added = addition.insert(self.addition(real, plan, ExtraFiles::of(world))?);
            project.add(&added.plan, &mut case.root)?;
            case.enter(real);
        }
        case.spawner.take_sandbox_from(&mut case.root);
        Ok(TemplateCopy {
            project,
            home,
            addition,
            template: self,
        })
    }

    fn instantiate(&self, case: &mut Scratch) -> anyhow::Result<(Instance, Instance)> {
        let mut instantiate = |tree: &Tree, to: &Path| {
            let instance = tree.instantiate(to, &mut case.root);
            instance.with_context(|| format!("cannot fill {}", shown(to)))
        };
        let project = instantiate(&self.project_tree, &case.layout.project)?;
        let home = instantiate(&self.home_tree, &case.layout.home)?;
        if !case.is_strict || self.is_slow_to_copy() {
            // If that fails, the root is merely not used again.
            let _ = case.root.save(self.scratch.root());
        }
        Ok((project, home))
    }

    fn is_slow_to_copy(&self) -> bool {
        !self.area().has_mounts && (self.project_tree.is_large || self.home_tree.is_large)
    }

    fn addition(
        &self,
        project: &RealProject,
        copied: &Plan,
        extra: ExtraFiles,
    ) -> anyhow::Result<Arc<Addition>> {
        let mut additions = locked(&self.additions);
        if let Some(known) = additions.get(&extra) {
            return Ok(known.clone());
        }
        let mut plan = project.empty_plan(self.policy);
        for path in project.missing(copied, &extra, self.policy)? {
            plan.take_whole(&path)?;
        }
        let mut left_out = project.left_out(copied);
        left_out.retain(|name| {
            let path = project.path.join(name);
            !plan.contains(&path) && !copied.contains(&path)
        });
        let addition = Arc::new(Addition { plan, left_out });
        additions.insert(extra, addition.clone());
        Ok(addition)
    }
}

impl TemplateCopy {
    /// The paths of the real project that were not copied.
    pub fn left_out(&self) -> &[String] {
        self.addition.as_ref().map_or(&[], |added| &added.left_out)
    }

    /// Restores the root of a case that has ended, and keeps it for another. Where a daemon may
    /// have survived, as on macOS, that is done only for a large project.
    pub fn recycle(&self, root: &mut Root, has_left_no_process: bool) {
        let template = &self.template;
        if (has_left_no_process || template.is_slow_to_copy())
            && let Some(renewed) = root.renew()
        {
            let [project, home] =
                [&self.project, &self.home].map(|copy| copy.moved(&root.path, &renewed.path));
            spares::keep(Spare {
                root: renewed,
                project,
                home,
                template: template.clone(),
            });
        }
    }
}
