// What any page may use without importing it. A later sheet overrides an earlier one.
import "./base.css";
import "./buttons.css";
import "./surfaces.css";
import "./fields.css";
import "./states.css";
import "./marks.css";
import "./people.css";
import "./lists.css";
